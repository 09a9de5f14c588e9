#include "core/exchange/CutsceneFiles.h"

#include "core/base/Limits.h"
#include "core/edit/ItemEdits.h"
#include "core/exchange/Extract.h"
#include "core/files/Files.h"
#include "core/files/Images.h"
#include "core/format/Cutscene.h"
#include "core/project/Bank.h"
#include "core/project/FrameRun.h"
#include "core/project/ItemReference.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

std::vector<Picture> screensOf(const Project& project, FrameRun run) {
    return within(referenceTo(project, run.first), [&] { return decodeCutscene(framesOf(project, run)); });
}

Picture readScreen(ByteView file, const Picture* current, const Palette& palette, bool dither) {
    const QImage image = decodeImage(file);
    if (image.size() != QSize(cutsceneWidth, cutsceneHeight)) {
        throw Error(fmt::format("a cutscene frame is {}x{} pixels, but this image is {}x{}", cutsceneWidth,
                                cutsceneHeight, image.width(), image.height()));
    }
    const ArtOptions options{.kind = PictureKind::Block, .dither = dither};
    return convertArt({&image, 1}, palette, options, std::span(current, current ? 1 : 0)).frames.front();
}

} // namespace

QImage cutsceneImage(const Project& project, ItemId frame) {
    FrameRun run = cutsceneOf(project, frame);
    run.count = run.frameOf(frame) + 1;
    return toImage(decodeCutscene(framesOf(project, run)).back(), gamePalette(project));
}

void importCutsceneFrame(Project& project, ItemId frame, ByteView file, bool dither) {
    const FrameRun run = cutsceneOf(project, frame);
    std::vector<Picture> screens = screensOf(project, run);
    Picture& screen = screens[run.frameOf(frame)];
    screen = readScreen(file, &screen, gamePalette(project), dither);
    replaceCutscene(project, frame, screens);
}

QStringList exportCutscene(const Project& project, ItemId anyFrame, const QString& folder) {
    const FrameRun run = cutsceneOf(project, anyFrame);
    std::vector<ItemId> ids(screensOf(project, run).size());
    std::ranges::generate(ids, [&, frame = 0]() mutable { return run.first + frame++; });
    return extractItems(project, std::move(ids), folder).files;
}

void importCutscene(Project& project, ItemId anyFrame, QStringList paths, bool dither) {
    const FrameRun run = cutsceneOf(project, anyFrame);
    if (paths.size() != run.count) {
        throw Error(referenceTo(project, run.first),
                    fmt::format("it needs an image for each of its {} frames, but got {}", run.count, paths.size()));
    }
    std::vector<Picture> current;
    try {
        current = screensOf(project, run);
    } catch (const Error&) {
        // The import may well be meant to mend it.
        if (run.count > maxCutsceneFrames) {
            throw;
        }
    }
    sortByName(paths);
    const Palette palette = gamePalette(project);
    std::vector<Picture> screens;
    for (const QString& path : std::as_const(paths)) {
        const Bytes file = readFileBytes(path, limits::mediaBytes);
        const Picture* shown = current.empty() ? nullptr : &current[screens.size()];
        screens.push_back(withinFile(path, [&] { return readScreen(file, shown, palette, dither); }));
    }
    replaceCutscene(project, anyFrame, screens);
}

} // namespace raptor
