kiln_tests(LIBS kiln_modules kiln_import PROGRAMS kiln kiln-server kiln-tools ONCE)

# libFuzzer brings the main(), so only .ci/fuzz links it. It is compiled here to keep it from rotting.
add_library(kiln_packet_fuzzer OBJECT PacketFuzzer.cpp)
target_link_libraries(kiln_packet_fuzzer PRIVATE kiln_net)
add_dependencies(tests kiln_packet_fuzzer)
