#pragma once

#include <cstddef>

/// Input past these is refused before memory is taken for it.
namespace raptor::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

inline constexpr std::size_t archiveBytes = 256 * mebibyte;
/// More than an archive's size, because entries may overlap.
inline constexpr std::size_t archiveItemBytes = 512 * mebibyte;
inline constexpr int archiveItems = 65535;
inline constexpr int actors = 20000;
inline constexpr std::size_t textBytes = 32 * mebibyte;
inline constexpr int jsonDepth = 64;
inline constexpr int imageSide = 4096;
inline constexpr std::size_t mediaBytes = 64 * mebibyte;

} // namespace raptor::limits
