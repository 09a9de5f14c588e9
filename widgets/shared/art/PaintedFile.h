#pragma once

#include "widgets/shared/art/PaintCommands.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace raptor {

/// A file that is open in a paint program. Each save of it becomes one undo step.
class PaintedFile : public QObject {
    Q_OBJECT

public:
    /// `content` is what the file holds now.
    PaintedFile(Document& document, const Services& services, PaintSubject subject, const QString& path, Bytes content,
                QObject* parent);

private:
    void look();
    void takeBack(const QImage& image);

    Document& document_;
    const Services& services_;
    PaintSubject subject_;
    QString path_;
    Bytes content_;
    /// The user's answer, once there was a reason to ask.
    std::optional<bool> usesAnimatedColours_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace raptor
