#pragma once

#include "core/project/Project.h"

namespace raptor {

/// Neighbouring items that are the frames of one animation or cutscene.
struct FrameRun {
    ItemId first;
    int count = 0;

    /// From 0.
    int frameOf(ItemId id) const { return id.index - first.index; }
    bool operator==(const FrameRun&) const = default;
};

/// Whether an item has a name, and the same one as the item before it.
bool continuesRun(const Project& project, ItemId id);

/// The item and its neighbours of the same name. An unnamed item is alone, and a missing one gives a count of 0.
FrameRun frameRunOf(const Project& project, ItemId id);
/// The same, but throws unless the item is a cutscene frame.
FrameRun cutsceneOf(const Project& project, ItemId id);

/// Each frame's data, as decodeCutscene() takes it. It points into the project.
std::vector<ByteView> framesOf(const Project& project, FrameRun run);

} // namespace raptor
