#pragma once

#include "model/editor/canvas/camera.h"
#include "model/editor/canvas/scene.h"
#include "model/editor/document/view.h"

namespace befall {

/// What the Event view and the Map share: a scene, a camera, selecting, and making follow-ups.
class Diagram : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use EventGraph or EventMap")
    Q_PROPERTY(befall::Camera* camera READ camera CONSTANT)
    Q_PROPERTY(bool isEmpty READ isEmpty NOTIFY drawn)
    /// Of the selected card, in the diagram; null if it has none here.
    Q_PROPERTY(QRectF current READ current NOTIFY drawn)

public:
    void componentComplete() override;

    /// Selects the nearest card in a direction, or with `extends` adds it.
    Q_INVOKABLE void step(int x, int y, bool extends);
    Q_INVOKABLE void selectAll();
    /// Adds below the selected card: `choices`, `outcomes`, or `event` for a new follow-up. `at` is where its wire
    /// should end; null leaves that to the layout.
    Q_INVOKABLE void add(const QString& what, QPointF at);
    /// Makes the selected card start this event.
    Q_INVOKABLE void link(const QString& event, QPointF at);

    void select(const std::vector<std::size_t>& boxes);
    /// A wire was dragged from one card to another. `movesWire` if it was pulled off the second card's inlet.
    virtual void join(std::size_t from, std::size_t to, bool movesWire);
    [[nodiscard]] virtual bool hasMovableCards() const { return false; }
    /// Shows the selected cards so far from their places; `settles` makes that an edit.
    virtual void shift(QPointF /*by*/, bool /*settles*/) {}
    /// On a double click or Enter.
    Q_INVOKABLE virtual void enter() = 0;

    [[nodiscard]] const Scene& scene() const { return *scene_; }
    [[nodiscard]] bool isSelected(std::size_t box) const { return selected_[box]; }
    [[nodiscard]] std::vector<std::size_t> selectedBoxes() const;
    void showField(const Address& field);
    [[nodiscard]] Camera* camera() { return &camera_; }
    [[nodiscard]] bool isEmpty() const { return scene_->boxes.empty(); }
    [[nodiscard]] QRectF current() const { return current_ ? scene_->boxes[*current_].rect : QRectF(); }

Q_SIGNALS:
    void drawn();
    void told(const QString& news);

protected:
    void show(std::shared_ptr<Scene> scene);
    /// Marks the selected cards and those that the preview has lit.
    virtual void mark();
    virtual void followFocus() = 0;
    /// The event from which the scene is drawn.
    [[nodiscard]] virtual std::string root() const { return document().focus().root; }
    /// Lets an edit that adds a card also say where it lies.
    virtual void place(Document::Draft& /*draft*/, const Address& /*added*/, QPointF /*at*/) const {}
    [[nodiscard]] Scene& ownScene() { return *scene_; }
    [[nodiscard]] std::optional<std::size_t> currentBox() const { return current_; }

private:
    void linkFrom(const Address& node, const std::string& eventFile, QPointF at);

    std::shared_ptr<Scene> scene_ = std::make_shared<Scene>();
    std::vector<bool> selected_;
    std::optional<std::size_t> current_;
    Address revealed_;
    Camera camera_{this};
};

} // namespace befall
