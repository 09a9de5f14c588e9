#pragma once

namespace raptor {

// When PulseAudio goes away, Qt 6.4 tries it once more after 3 s, and then never again. It has no call to ask for more.

/// Call it before the audio thread starts.
void watchSoundServer();
/// Call it on the audio thread when a device does not open. True if Qt had given up, and has now tried again.
bool renewSoundServerLink();

} // namespace raptor
