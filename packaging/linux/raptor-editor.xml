<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rapmod">
    <comment>Raptor mod</comment>
    <sub-class-of type="application/json"/>
    <icon name="raptor-editor"/>
    <glob pattern="*.rapmod"/>
    <glob pattern="*.rapmodx"/>
  </mime-type>
</mime-info>
