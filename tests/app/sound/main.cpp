#include "tests/window_support/WindowTest.h"

int main(int argc, char** argv) {
    return raptor::test::runWindowTests(argc, argv);
}
