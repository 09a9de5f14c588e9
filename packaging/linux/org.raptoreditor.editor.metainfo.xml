<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.raptoreditor.editor</id>
  <name>Raptor Editor</name>
  <summary>Make levels for Raptor: Call of the Shadows</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Paint maps, place and design enemies, and replace the music, art and texts of the 1994 game. A preview flies the
      level frame for frame, and a checker warns of what would crash the game.
    </p>
    <p>It opens the shareware and the full game, and comes with a demo game of its own.</p>
  </description>
  <launchable type="desktop-id">raptor-editor.desktop</launchable>
  <provides>
    <binary>raptor-editor</binary>
    <binary>raptor-tool</binary>
    <mediatype>application/x-rapmod</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
