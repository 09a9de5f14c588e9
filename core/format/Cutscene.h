#pragma once

#include "core/format/Picture.h"

namespace raptor {

inline constexpr int cutsceneWidth = 320;
inline constexpr int cutsceneHeight = 200;
/// A frame of 8 bytes decodes to a whole screen, so a longer run is refused where all screens are held at once.
inline constexpr int maxCutsceneFrames = 1000;

/// Throws if the frame is damaged. Only the first of a run starts with a fill colour.
void checkCutsceneFrame(ByteView frame, bool isFirst);

/// Draws a frame over the 320x200 block that the frames before it left. The first needs no such picture. After an
/// error, `screen` is as it was.
void drawCutsceneFrame(Picture& screen, ByteView frame, bool isFirst);

/// The screen after each frame of a run, as a 320x200 block. Errors name the frame, counting from 0.
std::vector<Picture> decodeCutscene(std::span<const ByteView> frames);

/// The frames that show these 320x200 screens. Where the frame of `original` still does that, its bytes are kept.
std::vector<Bytes> encodeCutscene(std::span<const Picture> screens, std::span<const ByteView> original = {});

} // namespace raptor
