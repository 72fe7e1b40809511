<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kiln-project">
    <comment>Kiln project</comment>
    <sub-class-of type="text/plain"/>
    <icon name="kiln"/>
    <glob pattern="project.kiln"/>
  </mime-type>
  <mime-type type="application/x-kiln-scene">
    <comment>Kiln scene</comment>
    <sub-class-of type="text/plain"/>
    <icon name="kiln"/>
    <glob pattern="*.scene"/>
  </mime-type>
  <mime-type type="application/x-kiln-prefab">
    <comment>Kiln prefab</comment>
    <sub-class-of type="text/plain"/>
    <icon name="kiln"/>
    <glob pattern="*.prefab"/>
  </mime-type>
</mime-info>
