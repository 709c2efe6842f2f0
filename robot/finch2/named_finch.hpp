// The Finch 2.0 that the user named, as a source of devices. No other robot is ever connected to.
#pragma once

#include "robot/finch2/radio.hpp"

namespace arcade::robot::finch2 {

class NamedFinch : public DeviceSource {
public:
    NamedFinch(std::string name, Wait wait)
        : device_(std::make_shared<Robot>(std::move(name), std::move(wait))) {}

    /// Always the one, as only opening it shows whether it is there.
    Devices finches() override { return {device_}; }

private:
    class Robot : public Device {
    public:
        Robot(std::string name, Wait wait) : name_(std::move(name)), wait_(std::move(wait)) {}

        std::string place() const override { return name_; }
        std::unique_ptr<Driver> open(Clock& clock, Listener listener) override {
            return std::make_unique<Finch2Driver>(connect(name_, wait_), clock,
                                                  std::move(listener));
        }

    private:
        std::string name_;
        Wait wait_;
    };

    std::shared_ptr<Device> device_;
};

}  // namespace arcade::robot::finch2
