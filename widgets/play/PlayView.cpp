#include "widgets/play/PlayView.h"

#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Strings.h"
#include "widgets/shared/GameBoxes.h"
#include "widgets/shared/playback/RunWording.h"

#include <QKeyEvent>

namespace raptor {

namespace {

constexpr int rewindFrames = static_cast<int>(3 * framesPerSecond);

/// Below every key's code, so that the two never mix.
int sourceOf(Qt::MouseButton button) {
    return -static_cast<int>(button);
}

} // namespace

PlayView::PlayView(Selection& selection, QSettings& settings, QWidget* window)
    : QWidget(window), settings_(settings), earlierState_(window->windowState()), title_(headingLabel()),
      row_(plainLabel()), warning_(warningLabel()) {
    setAccessibleName(tr("Play view"));
    setAutoFillBackground(true);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    for (const auto& [control, icon] :
         {std::pair(Control::Pause, "pause"), std::pair(Control::Rewind, "step-back"),
          std::pair(Control::Retry, "restart"), std::pair(Control::FullScreen, "expand")}) {
        buttons_[control] = makeButton(icon, controlTitle(control), [this, which = control] { use(which, 0); });
    }
    QToolButton* back = makeButton("level", tr("Back (Esc)"), [this] { emit leaveWanted(); });
    QToolButton* options = makeButton("shield", tr("Loadout and Keys…"), [this] { emit settingsWanted(); });
    back->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    options->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    ChoiceBox* difficulty = difficultyBox(selection);
    difficulty->setFocusPolicy(Qt::NoFocus);
    connect(difficulty, &ChoiceBox::edited, this, &PlayView::retryWanted);
    row_->setFixedWidth(fontMetrics().horizontalAdvance(tr("Row %1").arg(8888)));
    bar_ = wrap(row({back,
                     title_,
                     row_,
                     {hint_, 1},
                     difficulty,
                     options,
                     buttons_[Control::Pause],
                     buttons_[Control::Rewind],
                     buttons_[Control::Retry],
                     buttons_[Control::FullScreen]},
                    2));
    warning_->setContentsMargins(gap, 0, gap, gap);
    setLayout(column({bar_, warning_, {screen_, 1}}, 0, 0));
    setGeometry(window->rect());
    window->installEventFilter(this);
}

PlayView::~PlayView() {
    if (live_) {
        live_->disconnect(this);
    }
    setFullScreen(false);
}

QToolButton* PlayView::makeButton(const QString& icon, const QString& text, const std::function<void()>& action) {
    QToolButton* button = iconButton(icon, text);
    button->setText(text);
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QToolButton::clicked, this, action);
    return button;
}

void PlayView::start(std::unique_ptr<LiveRun> live, const QString& title, const QString& pilot,
                     const QString& warning) {
    // Keys that are held through a retry stay held.
    live->input() = live_ ? live_->input() : HeldInput();
    live_ = std::move(live);
    heading_ = title;
    watchedPilot_ = pilot;
    warning_->setText(warning);
    warning_->setVisible(!warning.isEmpty());
    connect(live_.get(), &LiveRun::frameChanged, this, &PlayView::showFrame);
    connect(live_.get(), &LiveRun::stateChanged, this, &PlayView::showState);
    takeSettings();
    showFrame();
    show();
    raise();
    setFocus();
    live_->resume();
}

void PlayView::takeSettings() {
    values_ = PlaySettings::read(settings_);
    for (const auto& [control, button] : buttons_) {
        button->setToolTip(plainToolTip(tr("%1 (%2)").arg(controlTitle(control), values_.bindings.nameOf(control))));
    }
    screen_->setShape(values_.isFourByThree, values_.hasWholePixels);
    setFullScreen(values_.isFullScreen);
    showState();
}

void PlayView::setFullScreen(bool isOn) {
    if (isOn || !earlierState_.testFlag(Qt::WindowFullScreen)) {
        if (window()->isFullScreen() != isOn) {
            window()->setWindowState(Qt::WindowStates(earlierState_).setFlag(Qt::WindowFullScreen, isOn));
        }
    }
}

void PlayView::use(Control control, int source) {
    switch (control) {
    case Control::Pause: live_->isFlying() ? live_->pause() : live_->resume(); break;
    case Control::Rewind: live_->rewind(rewindFrames); break;
    case Control::Retry: emit retryWanted(); break;
    case Control::FullScreen:
        values_.isFullScreen = !values_.isFullScreen;
        values_.write(settings_);
        setFullScreen(values_.isFullScreen);
        showState();
        break;
    default:
        live_->takeOver();
        live_->input().press(control, source);
        if (!live_->isFlying() && !live_->run().flight().isOver()) {
            live_->resume();
        }
        showCursor();
    }
}

bool PlayView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

bool PlayView::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        setGeometry(window()->rect());
    } else if (event->type() == QEvent::Close) {
        // The window is about to store its size, and may ask about unsaved work.
        setFullScreen(false);
        emit leaveWanted();
    }
    return false;
}

void PlayView::keyPressEvent(QKeyEvent* event) {
    const std::optional<Control> control = values_.bindings.controlOf(event->key());
    if (event->isAutoRepeat() && control != Control::Rewind) {
        return;
    }
    if (event->key() == Qt::Key_Escape) {
        emit leaveWanted();
    } else if (control) {
        use(*control, event->key());
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        live_->takeOver();
        live_->resume();
    } else {
        live_->input().select(event->key());
    }
}

void PlayView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        live_->input().release(event->key());
    }
}

void PlayView::focusOutEvent(QFocusEvent*) {
    live_->pause();
}

void PlayView::mousePressEvent(QMouseEvent* event) {
    const std::map<Qt::MouseButton, Control> controls{
        {Qt::LeftButton, Control::Fire}, {Qt::RightButton, Control::Cycle}, {Qt::MiddleButton, Control::Megabomb}};
    if (screen_->geometry().contains(event->position().toPoint()) && controls.contains(event->button())) {
        live_->input().steerTo(screen_->screenPoint(event->position() - screen_->pos()));
        use(controls.at(event->button()), sourceOf(event->button()));
    }
}

void PlayView::mouseMoveEvent(QMouseEvent* event) {
    if (live_->input().isSteeredByMouse()) {
        live_->input().steerTo(screen_->screenPoint(event->position() - screen_->pos()));
    }
}

void PlayView::mouseReleaseEvent(QMouseEvent* event) {
    live_->input().release(sourceOf(event->button()));
}

void PlayView::showFrame() {
    const Flight& flight = live_->run().flight();
    row_->setText(tr("Row %1").arg(rowReached(flight)));
    screen_->showImage(imager_.imageOf(flight));
}

void PlayView::showCursor() {
    const Qt::CursorShape flying = live_->input().isSteeredByMouse() ? Qt::CrossCursor : Qt::BlankCursor;
    screen_->setCursor(live_->isFlying() && !live_->isWatching() ? flying : Qt::ArrowCursor);
}

QString PlayView::hintFor(std::initializer_list<Control> controls) const {
    QStringList parts;
    for (const Control control : controls) {
        if (const QString key = values_.bindings.nameOf(control); !key.isEmpty()) {
            parts << tr("%1: %2").arg(key, controlTitle(control).toLower());
        }
    }
    return parts.join(" · ");
}

void PlayView::showState() {
    using enum Control;
    title_->setText(live_->isWatching() ? tr("%1 · %2").arg(heading_, watchedPilot_) : heading_);
    buttons_[Pause]->setIcon(themedIcon(live_->isFlying() ? "pause" : "play"));
    hint_->setText(live_->isWatching() ? tr("Enter: take over the controls")
                                       : hintFor({Fire, Cycle, Megabomb, Rewind, Retry}),
                   !live_->isWatching());
    bar_->setVisible(!values_.isFullScreen || !live_->isFlying() || live_->isWatching());
    showCursor();
    if (live_->isFlying()) {
        screen_->showMessage({});
        return;
    }
    const RunReport report = live_->run().report();
    const QString ways = tr("%1 · Esc: back to the editor").arg(hintFor({Retry, Rewind}));
    if (live_->run().flight().isOver()) {
        screen_->showMessage({runOutcomeText(report),
                              report.failure ? tr("Problems says why, and how to mend it.") : runTotalsText(report),
                              ways});
    } else {
        screen_->showMessage({tr("Paused"), tr("Steer or fire to fly on."), ways});
    }
}

} // namespace raptor
