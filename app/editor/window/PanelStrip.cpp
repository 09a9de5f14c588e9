#include "app/editor/window/PanelStrip.h"

#include "widgets/kit/Deferred.h"
#include "widgets/kit/Layouts.h"
#include "widgets/mods/ModsPanel.h"
#include "widgets/problems/ProblemsPanel.h"
#include "widgets/versions/ChangesPanel.h"

#include <QSettings>
#include <QUndoView>

namespace raptor {
namespace {

const QString shownSetting = QStringLiteral("layout/panels");
const QString problemsName = QStringLiteral("problems");
/// Large, so that the splitter scales them all down alike.
const QList<int> panelShares{6000, 8000, 4000, 2000};

QWidget* makeHistoryPanel(Document& document) {
    auto* list = new QUndoView(&document.history());
    list->setAccessibleName(PanelStrip::tr("History"));
    list->setEmptyLabel(PanelStrip::tr("Opened"));
    list->setMinimumHeight(list->fontMetrics().height() * 2);
    return wrap(column({panelHead(PanelStrip::tr("History")), list}, 0, 0));
}

} // namespace

PanelStrip::PanelStrip(Session& session, QWidget* owner) : session_(session), problems_(new ProblemsPanel(session)) {
    setChildrenCollapsible(false);
    connect(problems_, &ProblemsPanel::emptinessChanged, this, &PanelStrip::needChanged);
    addPanel(Command::Problems, problemsName, problems_, owner);
    addPanel(Command::Changes, "changes", madeWhenShown([&session] { return new ChangesPanel(session); }), owner);
    addPanel(Command::ModList, "mods", madeWhenShown([&session] { return new ModsPanel(session); }), owner);
    addPanel(Command::History, "history", madeWhenShown([&session] { return makeHistoryPanel(session.document); }),
             owner);

    const QStringList shown = session.services.settings.value(shownSetting, problemsName).toStringList();
    for (int index = 0; index < count(); ++index) {
        widget(index)->setHidden(!shown.contains(widget(index)->objectName()));
    }
    if (shown.isEmpty()) {
        hide();
    }
    setSizes(panelShares);
}

PanelStrip::Need PanelStrip::need() const {
    for (int index = 1; index < count(); ++index) {
        if (!widget(index)->isHidden()) {
            return Need::Much;
        }
    }
    return problems_->isEmpty() ? Need::Heading : Need::Little;
}

void PanelStrip::resetLayout() {
    for (int index = 0; index < count(); ++index) {
        setShown(widget(index), widget(index)->objectName() == problemsName);
    }
}

void PanelStrip::addPanel(Command command, const QString& name, QWidget* panel, QWidget* owner) {
    panel->setObjectName(name);
    addWidget(panel);
    const auto toggle = [this, panel] { setShown(panel, panel->isHidden()); };
    session_.services.actions.bind(command, owner, toggle, {}, [panel] { return !panel->isHidden(); });
}

void PanelStrip::setShown(QWidget* panel, bool shown) {
    panel->setVisible(shown);
    QStringList names;
    for (int index = 0; index < count(); ++index) {
        if (!widget(index)->isHidden()) {
            names.append(widget(index)->objectName());
        }
    }
    session_.services.settings.setValue(shownSetting, names);
    setVisible(!names.isEmpty());
    setSizes(panelShares);
    emit needChanged();
}

} // namespace raptor
