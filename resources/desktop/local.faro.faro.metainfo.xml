<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The id must look like a domain. Faro has none, and "local" is reserved, so it names no site. -->
  <id>local.faro.faro</id>
  <name>Faro</name>
  <summary>See how shuffles work</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Faro animates the perfect shuffle of a deck of any size, counts the shuffles that bring every
      card home, and shows why. It also works out card routines, measures how fair a random shuffle
      is, and calls bingo.
    </p>
  </description>
  <launchable type="desktop-id">faro.desktop</launchable>
  <provides>
    <binary>faro</binary>
    <mediatype>application/x-faro</mediatype>
  </provides>
  <releases>
    <release version="2.1.0" date="2026-12-31"/>
    <release version="2.0.0" date="2026-12-30"/>
  </releases>
  <content_rating type="oars-1.1"/>
</component>
