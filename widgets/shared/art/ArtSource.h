#pragma once

#include "widgets/kit/Prompter.h"

#include <QImage>

class QMimeData;

namespace raptor {

/// Art on its way in: one image, or several frames.
struct ArtSource {
    QList<QImage> images;
    /// The first file's name, without its extension.
    QString name;
};

/// These throw, naming the file, for one that is damaged or no image. Files are put in order by name, "2" before "10".
ArtSource readArt(QStringList paths);
/// Nothing if the user cancels.
std::optional<ArtSource> askForArt(Prompter& prompter, const QString& title, bool several);
/// Nothing if the dropped or pasted data holds neither an image nor image files.
std::optional<ArtSource> artIn(const QMimeData& data);

} // namespace raptor
