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

# package.json leaves out the extension, because npm would otherwise pack that file with the library.
extraMetadata:
  main: dist-app/app.js

# Every library but Skia is bundled. Each platform keeps its own binary of that.
files:
  - dist-app
  - assets/fonts
  - assets/icon.png
  - "!dist-app/**/LICENSES.md"
  - "!assets/fonts/OFL.txt"
  - "!node_modules/**"
  - from: node_modules/@napi-rs/canvas
    to: node_modules/@napi-rs/canvas
    filter: [package.json, index.js, js-binding.js, geometry.js, load-image.js]
# On Windows, Skia reads a data file that lies beside its binary.
asarUnpack: "**/*.{node,dat}"

# Outside the archive, where people can read them.
extraResources:
  - { from: LICENSE, to: licenses/terrane.txt }
  - { from: dist-app/LICENSES.md, to: licenses/engine.md }
  - { from: dist-app/window/LICENSES.md, to: licenses/window.md }
  - { from: assets/fonts/OFL.txt, to: licenses/fonts.txt }
  - { from: node_modules/@napi-rs/canvas/LICENSE, to: licenses/canvas.txt }

# Cookie encryption stays off: the app keeps no cookies, and the key would make the system's keychain prompt the user.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Setting fuses breaks the signature without which Apple's processors run nothing.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: terrane
    name: Terrane world
    description: Terrane world
    mimeType: application/x-terrane
    role: Editor

win:
  files:
    - from: node_modules/@napi-rs/canvas-win32-${arch}-msvc
      to: node_modules/@napi-rs/canvas-win32-${arch}-msvc
      filter: &binary [package.json, "*.node", "*.dat"]
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true

mac:
  files:
    - from: node_modules/@napi-rs/canvas-darwin-${arch}
      to: node_modules/@napi-rs/canvas-darwin-${arch}
      filter: *binary
  category: public.app-category.graphics-design
  target:
    - target: dmg
      arch: [x64, arm64]

linux:
  files:
    - from: node_modules/@napi-rs/canvas-linux-${arch}-gnu
      to: node_modules/@napi-rs/canvas-linux-${arch}-gnu
      filter: *binary
  category: Graphics
  executableName: terrane
  # Left unset, an AppImage's menu entry would always switch Chromium's sandbox off.
  executableArgs: []
  syncDesktopName: true
  maintainer: The Terrane maintainers
  target: [AppImage, deb, tar.gz]
