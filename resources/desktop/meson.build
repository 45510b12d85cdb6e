datadir = get_option('datadir')

screenshot = get_option('screenshot_url')
if screenshot == ''
  screenshot = 'file://' + get_option('prefix') / doc_dir / 'images' / 'window.png'
endif

i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

i18n.merge_file(
  input: configure_file(
    input: app_id + '.metainfo.xml.in.in',
    output: app_id + '.metainfo.xml.in',
    configuration: {'SCREENSHOT': screenshot},
  ),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

i18n.merge_file(
  input: app_id + '.xml.in',
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)
