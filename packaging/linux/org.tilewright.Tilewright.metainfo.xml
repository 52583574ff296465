<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tilewright.Tilewright</id>
  <name>Tilewright</name>
  <summary>Make levels, boards and tiles for 2D games</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Tilewright contributors</developer_name>
  <description>
    <p>
      Tilewright is an editor for people who make the maps of 2D games. It comes with a command-line tool that does
      the same conversions in a build.
    </p>
    <ul>
      <li>Paint a level as colour-coded images, with layers and typed objects, and watch its JSON change</li>
      <li>See while you paint whether it can be finished, and play it</li>
      <li>Dress it in any sheet by autotiles or by rules, which can be learned from an example</li>
      <li>Keep a whole game in a project with one build and a world map</li>
      <li>Open Tiled, LDtk, Aseprite and OpenRaster files</li>
      <li>Turn a point map into a board with its squares in walking order</li>
      <li>Arrange tiles by drag and drop, and re-export whole packs with scripts</li>
      <li>Export to JSON, CSV, PNG, PDF, Tiled, LDtk, Godot and Lua</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.tilewright.Tilewright.desktop</launchable>
  <provides>
    <binary>tilewright</binary>
    <binary>tilewright-cli</binary>
    <mediatype>text/x-tilewright-tile</mediatype>
    <mediatype>text/x-tilewright-script</mediatype>
    <mediatype>application/x-tilewright-board+json</mediatype>
    <mediatype>application/x-tilewright-level+json</mediatype>
    <mediatype>application/x-tilewright-project+json</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2026-12-29"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
