#include "widgets/shared/art/PaintedFile.h"

#include "core/exchange/FileFormat.h"
#include "core/files/Files.h"
#include "core/files/Images.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Strings.h"

#include <QApplication>
#include <QFileInfo>

namespace raptor {

PaintedFile::PaintedFile(Document& document, const Services& services, PaintSubject subject, const QString& path,
                         Bytes content, QObject* parent)
    : QObject(parent), document_(document), services_(services), subject_(std::move(subject)), path_(path),
      content_(std::move(content)), watcher_({path, QFileInfo(path).path()}) {
    settling_.setSingleShot(true);
    settling_.setInterval(std::chrono::milliseconds(250));
    connect(&settling_, &QTimer::timeout, this, &PaintedFile::look);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settling_, qOverload<>(&QTimer::start));
}

void PaintedFile::look() {
    if (document_.isPreviewing() || QApplication::activeModalWidget()) {
        settling_.start();
        return;
    }
    if (!QFileInfo::exists(path_)) {
        return;
    }
    // Many programs save by replacing the file.
    if (watcher_.files().isEmpty()) {
        watcher_.addPath(path_);
    }
    QImage image;
    try {
        Bytes content = readFileBytes(path_, sizeLimitOf(FileFormat::Png));
        if (content == content_) {
            return;
        }
        image = withinFile(path_, [&] { return decodeImage(content); });
        content_ = std::move(content);
    } catch (const Error& error) {
        // It may be half written, and then there will be another notice.
        services_.actions.announce(QString::fromUtf8(error.what()));
        return;
    }
    try {
        withinFile(path_, [&] { takeBack(image); });
    } catch (const std::exception& error) {
        services_.prompter.showError(tr("Your painting was not taken"), QString::fromUtf8(error.what()));
    }
}

void PaintedFile::takeBack(const QImage& image) {
    if (!usesAnimatedColours_) {
        Project trial = document_.committed();
        if (const int stilled = PaintJob(subject_.job).takeBack(trial, image).colours.stilled; stilled > 0) {
            const QString text =
                counted(stilled, tr("%1 pixel looks like the game's water, fire or lights, but will not move."),
                        tr("%1 pixels look like the game's water, fire or lights, but will not move."));
            usesAnimatedColours_ =
                services_.prompter.ask(
                    {subject_.name, text, {tr("Use the Animated Colours"), tr("Keep Them Still")}}) == 0;
        }
    }
    Project painted = document_.committed();
    const ArtOutcome outcome =
        subject_.job.takeBack(painted, image, {.animatedColours = usesAnimatedColours_.value_or(false)});
    if (document_.apply(tr("Paint %1").arg(subject_.name), [&](Project& project) { project = painted; })) {
        services_.actions.announce(
            tr("Took in your painting of %1. %2").arg(subject_.name, notesText(outcome.notes).simplified()));
    }
}

} // namespace raptor
