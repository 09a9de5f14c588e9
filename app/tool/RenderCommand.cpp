#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "core/files/FileBatch.h"
#include "core/files/Images.h"
#include "core/project/Bank.h"
#include "core/render/MapPicture.h"

#include <QThread>

#include <atomic>
#include <future>

namespace raptor::tool {
namespace {

/// Compressing is nearly all of the work, so the maps are shared among the cores.
std::vector<Bytes> pngsOf(const Project& project, const std::vector<MapEntry>& maps, MapActors actors) {
    const Palette palette = gamePalette(project);
    std::vector<Bytes> pngs(maps.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < maps.size(); index = next++) {
            const Picture picture = renderMap(project, *project.item(maps[index].id)->level(), actors);
            pngs[index] = encodePng(toImage(picture, palette), PngEffort::Fast);
        }
    };
    std::vector<std::future<void>> helpers(std::min(QThread::idealThreadCount(), countOf(maps)) - 1);
    std::ranges::generate(helpers, [&] { return std::async(work); });
    work();
    std::ranges::for_each(helpers, &std::future<void>::get);
    return pngs;
}

} // namespace

ExitCode RenderCommand::run(Console& console) const {
    const GameArgument opened(game, console);
    // Without one of its archives, a map would silently lack tiles.
    opened.game().requireUndamaged();
    const std::vector<MapEntry> readable = opened.readableMaps(maps);
    if (readable.empty()) {
        throw fileError(toQString(game), "this game has no maps that can be read");
    }
    FileBatch batch(toQString(out));
    const std::vector<Bytes> pngs = pngsOf(opened.project(), readable, noActors ? MapActors::Hidden : MapActors::Shown);
    for (std::size_t index = 0; index < pngs.size(); ++index) {
        batch.add(toQString(readable[index].name + ".png"), pngs[index]);
    }
    batch.commit();
    return ExitCode::Success;
}

} // namespace raptor::tool
