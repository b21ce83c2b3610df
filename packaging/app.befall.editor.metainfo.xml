<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.befall.editor</id>
  <name>Befall</name>
  <summary>Build the random and choice events of turn-based games</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Befall is an editor for the events of turn-based games. Designers build them as cards and forms, play them at
      once, and see in a forecast of thousands of playthroughs what they do to the game. Translators localize them, and
      the result is one pack that a small runtime plays inside the game.
    </p>
  </description>
  <launchable type="desktop-id">befall-editor.desktop</launchable>
  <provides>
    <binary>befall-editor</binary>
    <binary>befall</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
