# The site's settings. tools/book/site.py adds the folders and the table of contents.
site_name: Point to Planet
site_description: An OpenGL course in C++20, from one point to a living planet, with every lesson running in its chapter.
use_directory_urls: false

theme:
  name: material
  font: false  # the fonts are served from the site, like everything else
  logo: theme/logo.svg
  favicon: theme/logo.svg
  features: [navigation.footer, navigation.prune, navigation.sections, toc.integrate, toc.follow, content.code.copy, search.highlight]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark mode }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/white-balance-sunny, name: Switch to light mode }

extra:
  generator: false
extra_css: [theme/book.css]
extra_javascript: [{ path: theme/main.js, type: module }]
not_in_nav: /source/
validation:
  anchors: ignore  # MkDocs cannot see those of source lines; tests/browser/test_site.py follows them all

markdown_extensions:
  - attr_list
  - md_in_html
  - tables
  - footnotes
  - toc:
      permalink: true
      toc_depth: 2
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } }  # as git hosts make anchors
  - pymdownx.arithmatex: { generic: true, inline_syntax: [dollar], block_syntax: [dollar] }
  - pymdownx.highlight: { anchor_linenums: true, linenums_style: pymdownx-inline }  # a number is in its line
  - pymdownx.superfences
