#pragma once

#include "core/project/Campaign.h"
#include "widgets/document/Artwork.h"
#include "widgets/document/ProblemMonitor.h"

#include <QAbstractListModel>
#include <QPixmap>

namespace raptor {

/// The game's maps, by sector and wave.
class LevelListModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role : std::uint16_t {
        /// The level's song, its wave if it has a name, or why the level cannot be shown.
        DetailRole = Qt::UserRole,
    };

    LevelListModel(const Document& document, const Artwork& artwork, const ProblemMonitor& problems,
                   QObject* parent = nullptr);

    const std::vector<MapEntry>& maps() const { return maps_; }
    QModelIndex indexOf(std::string_view map) const;
    /// The whole level, with its start at the left. Null for a damaged one.
    QPixmap strip(int row, QSize size) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : countOf(maps_); }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void follow();
    QVariant problemIcon(const MapEntry& map) const;

    const Document& document_;
    const Artwork& artwork_;
    const ProblemMonitor& problems_;
    std::vector<MapEntry> maps_;
    Project shown_;
    mutable std::map<std::string, QPixmap> strips_;
};

} // namespace raptor
