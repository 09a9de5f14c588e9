#pragma once

#include "tests/support/TestData.h"

#include <benchmark/benchmark.h>

namespace raptor::test {

/// The shareware's busiest level.
inline constexpr std::string_view busyMap = "MAP8G1_MAP";

using Measure = void (*)(benchmark::State&, const Project&);

inline void onGame(benchmark::State& state, Measure measure, const char* folder) {
    if (std::filesystem::exists(referenceData(folder))) {
        measure(state, readProject(referenceData(folder)));
    } else {
        state.SkipWithError("needs the reference data; set RAPTOR_TEST_DATA");
    }
}

#define RAPTOR_BENCHMARK(measure)                                                                                      \
    BENCHMARK_CAPTURE(onGame, measure##_shareware, measure, "shareware")->Unit(benchmark::kMillisecond);               \
    BENCHMARK_CAPTURE(onGame, measure##_fullSize, measure, "full-size")->Unit(benchmark::kMillisecond)

} // namespace raptor::test
