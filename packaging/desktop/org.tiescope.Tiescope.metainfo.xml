<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tiescope.Tiescope</id>
  <name>Tiescope</name>
  <summary>A workbench for the study of social ties</summary>
  <summary xml:lang="de">Eine Werkbank zur Erforschung sozialer Beziehungen</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Tiescope finds hidden friendships in logs of who interacted with whom and when, and predicts how close two people
      felt from recordings of their speech, words, faces and play. Its figures are ready for a journal, and its networks
      for other tools.
    </p>
  </description>
  <launchable type="desktop-id">org.tiescope.Tiescope.desktop</launchable>
  <provides>
    <binary>tiescope</binary>
    <binary>tiescope-cli</binary>
    <mediatype>application/x-tiescope</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2027-01-08"/>
    <release version="0.1.0" date="2027-01-05"/>
  </releases>
</component>
