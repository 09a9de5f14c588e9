#pragma once

#include "core/base/Bytes.h"

#include <QList>
#include <QRgb>

namespace raptor {

// Qt decodes the pixels. These look at the files around them, where it is too lenient or too strict.

/// Throws if the BMP is cut short or too large. Headers that Qt does not know are made into one that it does.
Bytes readableBmp(ByteView file);

/// Qt would fill in the missing rows with grey.
void requireWholeJpeg(ByteView file);

/// Qt gives a GIF's frames in true colour. If they all use one table of 256 colours, this swaps it for one in which
/// each channel is the index, and returns it; else nothing. Throws if the GIF is cut short.
QList<QRgb> takeGifTable(Bytes& file);

} // namespace raptor
