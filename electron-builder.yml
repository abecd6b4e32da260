appId: app.terrane.desktop
copyright: Copyright © The Terrane maintainers
directories:
  output: release
  buildResources: assets
icon: assets/icon.png
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
beforePack: .ci/install-skia.mjs
npmRebuild: false
publish: null

# Every library but Skia is bundled into dist. Each platform keeps its own binary of that.
files:
  - dist
  - assets/fonts
  - assets/icon.png
  - "!node_modules/**"
  - { from: node_modules/@napi-rs/canvas, to: node_modules/@napi-rs/canvas }
asarUnpack: "**/*.node"

fileAssociations:
  - ext: terrane
    name: Terrane world
    mimeType: application/x-terrane
    role: Editor

win:
  files:
    - from: node_modules/@napi-rs/canvas-win32-${arch}-msvc
      to: node_modules/@napi-rs/canvas-win32-${arch}-msvc
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true

mac:
  files:
    - from: node_modules/@napi-rs/canvas-darwin-${arch}
      to: node_modules/@napi-rs/canvas-darwin-${arch}
  category: public.app-category.graphics-design
  target:
    - target: dmg
      arch: [x64, arm64]

linux:
  files:
    - from: node_modules/@napi-rs/canvas-linux-${arch}-gnu
      to: node_modules/@napi-rs/canvas-linux-${arch}-gnu
  category: Graphics
  executableName: terrane
  maintainer: The Terrane maintainers
  target: [AppImage, deb, tar.gz]
