#pragma once

#include "model/editor/canvas/diagram.h"
#include "model/editor/canvas/map_scene.h"

namespace befall {

/// The Map view: events as boxes, and what links them.
class EventMap : public befall::Diagram {
    Q_OBJECT
    QML_ELEMENT
    /// group, neighbours or all. Setting it centres the map on the selected event.
    Q_PROPERTY(QString scope READ scope WRITE setScope NOTIFY optionsChanged)
    Q_PROPERTY(bool showsFires READ showsFires WRITE setShowsFires NOTIFY optionsChanged)
    Q_PROPERTY(bool showsHistory READ showsHistory WRITE setShowsHistory NOTIFY optionsChanged)
    Q_PROPERTY(bool showsData READ showsData WRITE setShowsData NOTIFY optionsChanged)
    Q_PROPERTY(bool isBusy READ isBusy NOTIFY busyChanged)

public:
    void enter() override;

    [[nodiscard]] QString scope() const { return options_.scope; }
    void setScope(const QString& scope);
    [[nodiscard]] bool showsFires() const { return options_.showsFires; }
    void setShowsFires(bool shows) { setInput(options_.showsFires, shows); }
    [[nodiscard]] bool showsHistory() const { return options_.showsHistory; }
    void setShowsHistory(bool shows) { setInput(options_.showsHistory, shows); }
    [[nodiscard]] bool showsData() const { return options_.showsData; }
    void setShowsData(bool shows) { setInput(options_.showsData, shows); }
    [[nodiscard]] bool isBusy() const { return worker_.isBusy(); }

Q_SIGNALS:
    void optionsChanged();
    void busyChanged();

protected:
    void refresh() override;
    void followFocus() override;

private:
    void take(const std::shared_ptr<MapScene>& map, const MapOptions& options);

    MapOptions options_;
    MapOptions shownOptions_{.scope = {}, .centre = {}};
    std::pair<std::weak_ptr<const Compiled>, MapOptions> asked_;
    QString language_;
    std::shared_ptr<MapScene> map_;
    Worker worker_;
};

} // namespace befall
