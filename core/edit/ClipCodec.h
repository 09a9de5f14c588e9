#pragma once

#include "core/edit/Clip.h"

namespace raptor {

/// A compact, versioned form. Throws for a clip that decodeClip would refuse.
Bytes encodeClip(const Clip& clip);
/// Throws for anything but one whole clip of a known version.
Clip decodeClip(ByteView data);

} // namespace raptor
