#include "widgets/shared/art/PaintCommands.h"

#include "core/files/Files.h"
#include "core/files/Images.h"
#include "widgets/kit/Layouts.h"
#include "widgets/shared/ItemFiles.h"
#include "widgets/shared/art/ArtDialog.h"
#include "widgets/shared/art/PaintedFile.h"

#include <QClipboard>
#include <QDateTime>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>
#include <QProcess>
#include <QSettings>
#include <QUrl>

namespace raptor {
namespace {

/// Empty for the system's own choice.
const QString paintProgramSetting = QStringLiteral("paint/program");

bool startPaintProgram(const QString& program, const QString& file) {
    if (program.isEmpty()) {
        return QDesktopServices::openUrl(QUrl::fromLocalFile(file));
    }
    const QString native = QDir::toNativeSeparators(file);
    return QFileInfo(program).isBundle() ? QProcess::startDetached("open", {"-a", program, native})
                                         : QProcess::startDetached(program, {native});
}

void paintOutside(Session& session, QWidget* owner, PaintSubject subject) {
    const Services& services = session.services;
    if (!services.settings.contains(paintProgramSetting) && !choosePaintProgram(services)) {
        return;
    }
    // A file of its own each time: a program that has an earlier one open must not save over this.
    const QString path = QStringLiteral("%1/%2-%3.png")
                             .arg(services.paintFolder(), fileStemOf(subject.name.toStdString()),
                                  QDateTime::currentDateTime().toString("yyMMdd-HHmmss-zzz"));
    const Bytes png = encodePng(subject.job.image());
    writeFileAtomically(path, png);
    if (const QString program = services.settings.value(paintProgramSetting).toString();
        !startPaintProgram(program, path)) {
        QFile::remove(path);
        throw fileError(program.isEmpty() ? path : program,
                        QObject::tr("it could not be opened; use Edit ▸ Choose Paint Program").toStdString());
    }
    services.actions.announce(
        QObject::tr("%1 is open in your paint program. Each save there comes back here.").arg(subject.name));
    new PaintedFile(session.document, services, std::move(subject), path, png, owner);
}

void copyPicture(Actions& actions, const PaintSubject& subject) {
    const QImage image = subject.job.image();
    auto offered = std::make_unique<QMimeData>();
    offered->setData("image/png", toQByteArray(encodePng(image, PngEffort::Fast)));
    offered->setImageData(image);
    QGuiApplication::clipboard()->setMimeData(offered.release());
    actions.announce(QObject::tr("Copied the picture of %1").arg(subject.name));
}

void pastePicture(Session& session, QWidget* owner, const PaintSubject& subject) {
    const QMimeData* offered = QGuiApplication::clipboard()->mimeData();
    std::optional<ArtSource> source = offered ? artIn(*offered) : std::nullopt;
    if (!source) {
        session.services.actions.announce(QObject::tr("The clipboard holds no picture."));
        return;
    }
    const QString title = QObject::tr("Paste Picture");
    ArtRequest request{
        .title = title,
        .palette = subject.job.palette(),
        .destinations = {paintDestination(subject.job, QObject::tr("In place of %1").arg(subject.name), title)}};
    openDialog(new ArtDialog(session.careful, std::move(*source), std::move(request), owner));
}

} // namespace

void bindPainting(Session& session, QWidget* owner, const std::function<PaintSubject()>& subject,
                  const Actions::Condition& enabled) {
    Actions& actions = session.services.actions;
    actions.bind(
        Command::PaintOutside, owner, [&session, owner, subject] { paintOutside(session, owner, subject()); }, enabled);
    actions.bind(Command::CopyPicture, owner, [&actions, subject] { copyPicture(actions, subject()); }, enabled);
    actions.bind(
        Command::PastePicture, owner, [&session, owner, subject] { pastePicture(session, owner, subject()); }, enabled);
}

bool choosePaintProgram(const Services& services) {
    const QString title = QObject::tr("Your Paint Program");
    const int answer = services.prompter.ask(
        {.title = title,
         .text = QObject::tr(
             "Which program do you paint in? The one that your system opens PNG files with may be only a viewer."),
         .answers = {QObject::tr("Choose a Program…"), QObject::tr("The System's"), QObject::tr("Cancel")},
         .isOffer = true});
    const QString program = answer == 0 ? services.prompter.fileToOpen(title, {}) : QString();
    if (answer != 1 && program.isEmpty()) {
        return false;
    }
    services.settings.setValue(paintProgramSetting, program);
    return true;
}

} // namespace raptor
