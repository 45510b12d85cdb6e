msgfmt = find_program('msgfmt')

screenshot = get_option('screenshot_url')
if screenshot == ''
  screenshot = 'file://' + get_option('prefix') / doc_dir / 'images' / 'window.png'
endif

metainfo = configure_file(
  input: app_id + '.metainfo.xml.in.in',
  output: app_id + '.metainfo.xml.in',
  configuration: {'SCREENSHOT': screenshot},
)

# Not i18n.merge_file(), whose output goes stale when a catalogue changes.
foreach file : [
  [app_id + '.desktop.in', '--desktop', 'applications'],
  [metainfo, '--xml', 'metainfo'],
  [app_id + '.xml.in', '--xml', 'mime' / 'packages'],
]
  custom_target('translated-' + file[2].underscorify(),
    input: file[0],
    output: '@BASENAME@',
    command: [msgfmt, file[1], '-d', po_dir, '--template', '@INPUT@', '-o', '@OUTPUT@'],
    depend_files: catalogues,
    install: true,
    install_dir: get_option('datadir') / file[2],
  )
endforeach
