<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-faro">
    <comment>Faro deck and routine</comment>
    <sub-class-of type="application/json"/>
    <icon name="faro"/>
    <glob pattern="*.faro"/>
  </mime-type>
</mime-info>
