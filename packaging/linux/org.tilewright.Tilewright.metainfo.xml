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
      <li>Paint a level as a colour-coded image and watch its JSON change</li>
      <li>Turn a point map into a board with its squares in walking order</li>
      <li>Arrange tiles by drag and drop, and re-export whole packs with scripts</li>
      <li>Export to JSON, CSV, PNG, Tiled and LDtk</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.tilewright.Tilewright.desktop</launchable>
  <provides>
    <binary>tilewright</binary>
    <binary>tilewright-cli</binary>
    <mediatype>text/x-tilewright-tile</mediatype>
    <mediatype>text/x-tilewright-script</mediatype>
    <mediatype>application/x-tilewright-board+json</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
