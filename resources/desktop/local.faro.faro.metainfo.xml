<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>faro.desktop</id>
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
  <content_rating type="oars-1.1"/>
</component>
