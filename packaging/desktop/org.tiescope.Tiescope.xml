<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tiescope">
    <comment>Tiescope project</comment>
    <comment xml:lang="de">Tiescope-Projekt</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.tiescope.Tiescope"/>
    <glob pattern="*.tiescope"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Ties"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
