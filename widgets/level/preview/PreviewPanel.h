#pragma once

#include "widgets/commands/Actions.h"
#include "widgets/document/Selection.h"
#include "widgets/kit/ElidedLabel.h"
#include "widgets/kit/SeekBar.h"
#include "widgets/level/preview/LevelFlight.h"
#include "widgets/shared/playback/FlightView.h"

namespace raptor {

/// The game's screen with its transport controls, and what a click on it does.
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    /// The commands are bound to `owner`, so that they also work while this panel is hidden.
    PreviewPanel(Selection& selection, Actions& actions, LevelFlight& flight, QWidget* owner);

    void playFromRow(int row);

signals:
    /// A command needs the panel on show.
    void wanted();

private:
    void bindCommands(QWidget* owner);
    void step(int frames);
    void setLoopEdge(int FrameRange::* edge);
    void press(Pixel point, Qt::KeyboardModifiers modifiers);
    void showFrame();
    void showTimeline();
    QString describeFrame() const;

    Selection& selection_;
    Actions& actions_;
    LevelFlight& flight_;
    FlightView* view_;
    SeekBar* seekBar_;
    ElidedLabel* readout_ = new ElidedLabel;
    bool isWhatIf_ = false;
    /// From the pointer to the ship's centre, while the ship is being dragged.
    std::optional<Pixel> shipGrip_;
    FrameRange loopRange_{1, lastFlightFrame};
};

} // namespace raptor
