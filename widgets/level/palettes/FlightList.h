#pragma once

#include <QListWidget>
#include <QPolygonF>

namespace raptor {

/// A list of enemies or encounters, each with its picture, a thumbnail of its paths, and words.
class FlightList : public QListWidget {
public:
    struct Entry {
        QImage picture;
        /// In the pixels of the game's screen.
        std::vector<QPolygonF> paths;
        /// The pickup that it drops.
        QImage drop;
        QString title;
        QString detail;
        QString toolTip;
    };

    FlightList(const QString& name, QWidget* parent = nullptr);

    /// The list keeps its scroll position, and no signal is sent.
    void setEntries(std::vector<Entry> entries);
    const Entry& entry(int row) const { return entries_.at(row); }

protected:
    void keyboardSearch(const QString&) override {}

private:
    std::vector<Entry> entries_;
};

/// Gives a list this many items, and keeps those that it has.
void resizeList(QListWidget& list, int count);

} // namespace raptor
