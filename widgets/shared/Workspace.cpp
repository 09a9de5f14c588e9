#include "widgets/shared/Workspace.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QSettings>
#include <QSplitter>

namespace raptor {
namespace {

QString settingOf(const QSplitter& splitter) {
    return QStringLiteral("layout/") + splitter.objectName();
}

} // namespace

void Workspace::setStatus(const Status& status) {
    if (status != status_) {
        status_ = status;
        emit statusChanged();
    }
}

void Workspace::bindPaste(const std::function<void()>& pasteText) {
    bind(Command::Paste, [this, pasteText] {
        // Spreadsheets put a picture of the cells beside their text.
        const QMimeData* offered = QGuiApplication::clipboard()->mimeData();
        if (offered && ((offered->hasText() && !offered->hasUrls()) || !takeDrop(*offered))) {
            pasteText();
        }
    });
}

QSplitter* Workspace::splitter(const QString& name, Qt::Orientation orientation,
                               std::initializer_list<std::pair<QWidget*, int>> parts) {
    auto* result = new QSplitter(orientation);
    result->setObjectName(name);
    QList<int> sizes;
    for (const auto& [widget, size] : parts) {
        result->addWidget(widget);
        result->setStretchFactor(result->count() - 1, size == 0 ? 1 : 0);
        sizes.append(std::max(size, 1));
    }
    result->setSizes(sizes);
    defaultSizes_.emplace_back(result, sizes);

    QSettings& settings = session_.services.settings;
    result->restoreState(settings.value(settingOf(*result)).toByteArray());
    result->setChildrenCollapsible(false);
    connect(result, &QSplitter::splitterMoved, this,
            [result, &settings] { settings.setValue(settingOf(*result), result->saveState()); });
    return result;
}

void Workspace::resetLayout() {
    for (const auto& [splitter, sizes] : defaultSizes_) {
        splitter->setSizes(sizes);
    }
}

} // namespace raptor
