#pragma once

#include "core/format/SoundEffect.h"

#include <QPainter>

namespace raptor {

/// `played` is the part of the sound, from 0 to 1, that has been heard.
void drawWaveform(QPainter& painter, const QRect& box, ByteView samples, double played);

} // namespace raptor
