<?xml version="1.0" encoding="UTF-8"?>
<!-- For an IDE, or to build by hand with `ant`. Kiln needs none of this, and builds the modules itself. -->
<project name="Modules" default="compile">
    <target name="compile">
        <mkdir dir=".build/java"/>
        <javac srcdir="scripts:typings/java" destdir=".build/java" release="17" encoding="UTF-8" debug="true"
               includeantruntime="false"/>
    </target>
</project>
