#include "core/project/FrameRun.h"

#include "core/base/Error.h"
#include "core/project/ItemKind.h"
#include "core/project/ItemReference.h"

namespace raptor {

bool continuesRun(const Project& project, ItemId id) {
    const Item* item = project.item(id);
    const Item* before = item ? project.item(id + -1) : nullptr;
    return before && !item->name().empty() && item->name() == before->name();
}

FrameRun frameRunOf(const Project& project, ItemId id) {
    if (!project.item(id)) {
        return {id, 0};
    }
    FrameRun run{id, 1};
    while (continuesRun(project, run.first)) {
        run = {run.first + -1, run.count + 1};
    }
    while (continuesRun(project, run.first + run.count)) {
        ++run.count;
    }
    return run;
}

FrameRun cutsceneOf(const Project& project, ItemId id) {
    if (kindOf(project, id) != ItemKind::CutsceneFrame) {
        throw Error(referenceTo(project, id), "this item is not a cutscene frame");
    }
    return frameRunOf(project, id);
}

std::vector<ByteView> framesOf(const Project& project, FrameRun run) {
    std::vector<ByteView> frames;
    for (int frame = 0; frame < run.count && project.item(run.first + frame); ++frame) {
        frames.push_back(project.item(run.first + frame)->bytes());
    }
    return frames;
}

} // namespace raptor
