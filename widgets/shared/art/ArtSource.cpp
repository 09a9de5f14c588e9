#include "widgets/shared/art/ArtSource.h"

#include "core/files/Files.h"
#include "core/files/Images.h"
#include "widgets/kit/Progress.h"
#include "widgets/shared/ItemFiles.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QMimeData>

namespace raptor {
namespace {

ArtSource readFrames(const QStringList& paths) {
    ArtSource source{{}, QFileInfo(paths.value(0)).completeBaseName()};
    for (const QString& path : paths) {
        const Bytes file = readFileBytes(path, sizeLimitOf(FileFormat::Png));
        std::ranges::move(withinFile(path, [&] { return decodeImages(file); }), std::back_inserter(source.images));
        const QSize first = source.images.front().size();
        if (const QSize size = source.images.back().size(); size != first) {
            throw fileError(path, QCoreApplication::translate("Art", "it is %1×%2 pixels, but the first frame is %3×%4")
                                      .arg(size.width())
                                      .arg(size.height())
                                      .arg(first.width())
                                      .arg(first.height())
                                      .toStdString());
        }
    }
    return source;
}

} // namespace

ArtSource readArt(QStringList paths) {
    sortByName(paths);
    return awaitResult(readingLabel(paths.value(0)), [paths] { return readFrames(paths); });
}

std::optional<ArtSource> askForArt(Prompter& prompter, const QString& title, bool several) {
    const QStringList paths = prompter.filesToOpen(title, openFilter(ItemKind::Picture, false), several);
    return paths.isEmpty() ? std::nullopt : std::optional(readArt(paths));
}

std::optional<ArtSource> artIn(const QMimeData& data) {
    if (const QStringList paths = filesIn(data); !paths.isEmpty()) {
        return isFileFor(ItemKind::Picture, paths.front()) ? std::optional(readArt(paths)) : std::nullopt;
    }
    // The PNG itself keeps a palette's indices, which Qt's own image may not.
    if (data.hasFormat("image/png")) {
        return awaitResult(QCoreApplication::translate("Art", "Reading the picture"),
                           [png = data.data("image/png")] { return ArtSource{{decodeImage(viewOf(png))}, {}}; });
    }
    const auto image = data.imageData().value<QImage>();
    requireImageWithinLimit(image.width(), image.height());
    return image.isNull() ? std::nullopt : std::optional(ArtSource{{image}, {}});
}

} // namespace raptor
