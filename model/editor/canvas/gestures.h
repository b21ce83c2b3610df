#pragma once

#include "model/editor/canvas/diagram.h"

#include <QLineF>

namespace befall {

/// Turns the mouse on a canvas into selecting, moving, panning and wiring. Points are in the viewport.
class Gestures : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(befall::Diagram* diagram READ diagram WRITE setDiagram NOTIFY changed)
    /// The card under the pointer, in the diagram; while wiring, the one that would take the wire.
    Q_PROPERTY(QRectF hovered READ hovered NOTIFY changed)
    Q_PROPERTY(QRectF band READ band NOTIFY changed)
    Q_PROPERTY(bool isWiring READ isWiring NOTIFY wireChanged)
    Q_PROPERTY(Qt::CursorShape cursor READ cursor NOTIFY changed)

public:
    Q_INVOKABLE void press(QPointF point, int button, int modifiers);
    Q_INVOKABLE void move(QPointF point);
    Q_INVOKABLE void release(QPointF point);
    Q_INVOKABLE void doubleClick(QPointF point);
    /// Gives whether there was anything to cancel.
    Q_INVOKABLE bool cancel();

    [[nodiscard]] Diagram* diagram() const { return diagram_; }
    void setDiagram(Diagram* diagram);
    [[nodiscard]] QRectF hovered() const;
    [[nodiscard]] QRectF band() const { return mode_ == Mode::Band ? QRectF(start_, last_).normalized() : QRectF(); }
    [[nodiscard]] bool isWiring() const { return hasMoved_ && (mode_ == Mode::Wire || mode_ == Mode::Rewire); }
    /// The wire in hand, in the diagram.
    [[nodiscard]] QLineF wire() const;
    [[nodiscard]] Qt::CursorShape cursor() const;

Q_SIGNALS:
    void changed();
    void wireChanged();
    /// A port was clicked, or its wire dropped on nothing; then `at` is that place in the diagram.
    void addWanted(QPointF point, QPointF at);
    void menuWanted(QPointF point);
    void droppedOutside(QPointF point);

private:
    enum class Mode : std::uint8_t { Idle, Pan, Band, Move, Wire, Rewire };
    struct Target {
        enum class Part : std::uint8_t { Nothing, Body, Port, Inlet };
        Part part = Part::Nothing;
        std::size_t box = 0;
    };
    [[nodiscard]] Target targetAt(QPointF point) const;
    void pressCard(std::size_t box, bool adds);
    void clickBackground(QPointF point);
    void selectInBand();
    void dropWire(QPointF point, std::size_t held, Mode mode);
    [[nodiscard]] Camera& camera() const { return *diagram_->camera(); }

    Diagram* diagram_ = nullptr;
    QMetaObject::Connection redrawn_;
    Mode mode_ = Mode::Idle;
    Target::Part under_ = Target::Part::Nothing;
    Address held_; ///< not a position, since the scene can be drawn anew during a drag
    QPointF start_;
    QPointF last_;
    std::optional<Address> hovered_;
    bool hasMoved_ = false;
    bool adds_ = false;
    bool isPlainClick_ = false;
};

} // namespace befall
