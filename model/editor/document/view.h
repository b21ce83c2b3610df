#pragma once

#include "model/editor/document/conversions.h"
#include "model/editor/document/document.h"
#include "model/editor/document/rows.h"
#include "model/project/change.h"

#include <QQmlParserStatus>

namespace befall {

/// Something that QML creates to show a part of the document. It derives what it shows anew after each change.
/// For qmllint's sake, subclasses name it with its namespace, and declare a map as a QVariant property.
class View : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ANONYMOUS
    /// One that is out of sight does no work until it is shown again.
    Q_PROPERTY(bool isActive READ isActive WRITE setActive NOTIFY activeChanged)

public:
    using QObject::QObject;

    void classBegin() override {
        engine_ = qmlEngine(this);
        document_ = &singleton<Document>();
    }
    void componentComplete() override {
        complete_ = true;
        connect(document_, &Document::changed, this, &View::update);
        update();
    }

    [[nodiscard]] bool isActive() const { return isActive_; }
    void setActive(bool active) {
        setInput(isActive_, active);
        Q_EMIT activeChanged();
    }

Q_SIGNALS:
    /// For subclasses to tell that what they show is new.
    void changed();
    void activeChanged();

protected:
    virtual void refresh() = 0;
    void update() {
        if (complete_ && isActive_) refresh();
    }

    /// Sets a property that the view depends on.
    template <class Value> void setInput(Value& property, const Value& value) {
        if (assignIfChanged(property, value)) update();
    }
    template <class Singleton> [[nodiscard]] Singleton& singleton() const { return singletonOf<Singleton>(*engine_); }
    [[nodiscard]] Document& document() const { return *document_; }
    [[nodiscard]] const Project& project() const { return document_->project(); }
    [[nodiscard]] const Compiled& compiled() const { return document_->compiled(); }
    [[nodiscard]] const Schema& schema() const { return document_->schema(); }

private:
    QQmlEngine* engine_ = nullptr; ///< qmlEngine() forgets it once the view's delegate is removed
    Document* document_ = nullptr;
    bool complete_ = false;
    bool isActive_ = true;
};

/// A view that shows a list.
class RowsView : public befall::View {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(befall::Rows* rows READ rows CONSTANT)

public:
    [[nodiscard]] Rows* rows() { return &rows_; }

protected:
    Rows rows_{this};
};

} // namespace befall
