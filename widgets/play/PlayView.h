#pragma once

#include "widgets/document/Selection.h"
#include "widgets/kit/ElidedLabel.h"
#include "widgets/play/LiveRun.h"
#include "widgets/play/PlayScreen.h"
#include "widgets/shared/playback/FlightImager.h"
#include "widgets/shared/playback/PlaySettings.h"

#include <QLabel>
#include <QToolButton>

namespace raptor {

/// Covers the whole window while a level is played, and takes every key.
class PlayView : public QWidget {
    Q_OBJECT

public:
    PlayView(Selection& selection, QSettings& settings, QWidget* window);
    ~PlayView() override;

    /// `warning` stays on show, unless it is empty.
    void start(std::unique_ptr<LiveRun> live, const QString& title, const QString& pilot, const QString& warning);
    /// Those of the keys and the picture.
    void takeSettings();
    LiveRun& live() const { return *live_; }

signals:
    void leaveWanted();
    void retryWanted();
    void settingsWanted();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool) override { return false; }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QToolButton* makeButton(const QString& icon, const QString& text, const std::function<void()>& action);
    void use(Control control, int source);
    void setFullScreen(bool isOn);
    void showFrame();
    void showState();
    void showCursor();
    QString hintFor(std::initializer_list<Control> controls) const;

    QSettings& settings_;
    PlaySettings values_;
    Qt::WindowStates earlierState_;
    std::unique_ptr<LiveRun> live_;
    FlightImager imager_;
    PlayScreen* screen_ = new PlayScreen;
    QString heading_;
    QString watchedPilot_;
    QLabel* title_;
    QLabel* row_;
    QLabel* warning_;
    ElidedLabel* hint_ = new ElidedLabel(Qt::AlignHCenter);
    QWidget* bar_ = nullptr;
    std::map<Control, QToolButton*> buttons_;
};

} // namespace raptor
