<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-tilewright-tile">
    <comment>Tile File</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.tilewright.Tilewright"/>
    <glob pattern="*.tile.txt" weight="60"/>
  </mime-type>
  <mime-type type="text/x-tilewright-script">
    <comment>Tile script</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.tilewright.Tilewright"/>
    <glob pattern="*.script.txt" weight="60"/>
  </mime-type>
  <mime-type type="application/x-tilewright-board+json">
    <comment>Tilewright board</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.tilewright.Tilewright"/>
    <glob pattern="*.board.json" weight="60"/>
  </mime-type>
  <mime-type type="application/x-tilewright-level+json">
    <comment>Tilewright level</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.tilewright.Tilewright"/>
    <glob pattern="*.level.json" weight="60"/>
  </mime-type>
  <mime-type type="application/x-tilewright-project+json">
    <comment>Tilewright project</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.tilewright.Tilewright"/>
    <glob pattern="tilewright.json" weight="60"/>
  </mime-type>
</mime-info>
