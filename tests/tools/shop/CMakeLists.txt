kiln_tests(ONCE LIBS kiln_tools PROGRAMS kiln kiln-import kiln-launch kiln-player kiln-plugin kiln-python kiln-server
    kiln-tools)
