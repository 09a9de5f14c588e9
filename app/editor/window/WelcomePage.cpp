#include "app/editor/window/WelcomePage.h"

#include "core/playtest/Installs.h"
#include "widgets/kit/EmptyState.h"
#include "widgets/kit/FlatStyle.h"
#include "widgets/kit/Focus.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"

#include <QAction>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace raptor {
namespace {

constexpr int pageWidth = 560;

QPushButton* commandButton(const Actions& actions, Command command) {
    auto* button = new QPushButton(actions[command]->text());
    button->setMinimumHeight(36);
    QObject::connect(button, &QPushButton::clicked, actions[command], &QAction::trigger);
    return button;
}

} // namespace

WelcomePage::WelcomePage(GameHost& games, const Actions& actions) : games_(games), list_(new QListWidget) {
    auto* logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(72));
    QLabel* title = headingLabel(tr("Raptor Editor"));
    QFont large = title->font();
    large.setPointSize(24);
    title->setFont(large);

    QPushButton* open = commandButton(actions, Command::OpenFolder);
    open->setProperty(FlatStyle::primaryProperty, true);
    list_->setAccessibleName(tr("Your games"));
    list_->setIconSize({24, 24});
    list_->setSpacing(3);
    list_->setFixedHeight(230);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->viewport()->setCursor(Qt::PointingHandCursor);
    addEmptyState(list_,
                  tr("No game was found in the usual places.\nOpen the folder that holds FILE0000.GLB, or drop it "
                     "here.\nThe demo game needs no copy of Raptor."));

    QWidget* page = wrap(column(
        {row({logo,
              {column({Stretch(), title,
                       noteLabel(tr("Levels, enemies, tiles and music for Raptor: Call of the Shadows")), Stretch()},
                      0, 0),
               1}},
             0, 3 * gap),
         row({open, commandButton(actions, Command::OpenDemo), commandButton(actions, Command::Manual)}),
         column({headingLabel(tr("Your games")), list_})},
        0, 4 * gap));
    page->setFixedWidth(pageWidth);
    setLayout(column({Stretch(), row({Stretch(), page, Stretch()}), Stretch()}));
    forwardFocus(this, open);

    const auto openItem = [this](const QListWidgetItem* item) {
        // One click can be both signals.
        if (!games_.session()) {
            games_.open(item->data(Qt::UserRole).toString());
        }
    };
    connect(list_, &QListWidget::itemClicked, this, openItem);
    connect(list_, &QListWidget::itemActivated, this, openItem);
}

void WelcomePage::showEvent(QShowEvent*) {
    list({});
    // Network and sleeping drives may be among the places.
    search_.start([this](const std::atomic<bool>&) -> Worker::Delivery {
        return [this, installs = findInstalls()] { list(installs); };
    });
}

void WelcomePage::list(const QStringList& installs) {
    list_->clear();
    const QStringList recent = games_.recentFolders();
    QStringList folders = recent + installs;
    folders.removeDuplicates();
    for (const QString& folder : folders) {
        const bool isRecent = recent.contains(folder);
        const QString name = QDir(folder).dirName();
        auto* item = new QListWidgetItem(themedIcon(isRecent ? "history" : "gamepad", &ThemeColours::muted),
                                         (isRecent ? name : tr("%1, found on this computer").arg(name)) + u'\n' +
                                             QDir::toNativeSeparators(folder),
                                         list_);
        item->setData(Qt::UserRole, folder);
    }
}

} // namespace raptor
