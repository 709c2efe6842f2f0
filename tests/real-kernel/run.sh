#!/usr/bin/env bash
# Tries finch-arcade against a real Linux kernel, usbhid, udev and logind, in a QEMU guest that has
# no network. The robot is a USB gadget inside the guest (dummy_hcd and f_hid), played by firmware.py.
# With --bluetooth, it is a Finch 2.0 behind the real bluetoothd, on btvirt's emulated radios.
#
#   run.sh BINARY [TRIAL...]                 the functions marked @trial in trials.py
#   run.sh --bluetooth BINARY [TRIAL...]     those in bluetooth_trials.py
#
# Needs Debian 12 on amd64, root (for mmdebstrap), and: qemu-system-x86 mmdebstrap cpio kmod
#
#   DEB        a .deb to install with dpkg, in place of copying the rule and running postinst
#   WORK       where the guest is cached and the results go (finch-guest in the temporary folder)
#
# Exit status: 0 if every check passed.
set -euo pipefail

trials=trials.py
[[ ${1-} != --bluetooth ]] || { trials=bluetooth_trials.py && shift; }
[[ -f ${1-} ]] || { sed -n '2,/^set /s/^# \?//p' "$0" >&2; exit 2; }
here=$(dirname "$(realpath "$0")")
binary=$1
shift
work=$(realpath -m "${WORK:-${TMPDIR:-/tmp}/finch-guest}")
packages=systemd,systemd-sysv,udev,dbus,libpam-systemd,kmod,sudo,tmux,python3
packages+=,libusb-1.0-0,libncursesw6,bluez,bluez-test-tools,rfkill
modules=(dummy_hcd usb_f_hid usbhid hid-generic hci_vhci bluetooth rfkill)
# The ciphers that the kernel's Bluetooth and bluetoothd ask for by name
modules+=(ecdh_generic cmac ecb aes_generic algif_hash algif_skcipher drbg jitterentropy_rng sha512_generic ctr hmac)
base=$work/base-$(cksum <<<"$packages ${modules[*]}" | cut -d " " -f 1).cpio  # A new list makes a new guest.

archive() { (cd "$1" && find . | cpio --quiet -o -H newc -R 0:0); }

# Debian's kernel is unpacked, never installed, and only the modules in use are kept.
build_guest() {
    local root=$work/root kernel=$work/kernel package version
    rm -rf --one-file-system "$root" "$kernel"
    mkdir -p "$kernel"
    mmdebstrap --quiet --variant=essential --include="$packages" \
        --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/man/*' \
        --dpkgopt='path-exclude=/usr/share/locale/*' bookworm "$root"
    package=$(apt-cache depends linux-image-amd64 | awk '/Depends: linux-image/ { print $2 }')
    version=${package#linux-image-}
    (cd "$kernel" && apt-get download -qq -o APT::Sandbox::User=root "$package" && dpkg-deb -x ./*.deb .)
    depmod -b "$kernel" "$version"
    modprobe -d "$kernel" -S "$version" --show-depends -a "${modules[@]}" |
        awk '$1 == "insmod" { print $2 }' | sort -u | while read -r file; do
            install -Dm644 "$file" "$root/usr${file#"$kernel"}"
        done
    cp "$kernel/lib/modules/$version"/modules.{order,builtin,builtin.modinfo} "$root/usr/lib/modules/$version"
    depmod -b "$root/usr" "$version"
    cp "$kernel/boot/vmlinuz-$version" "$work/vmlinuz"
    archive "$root" >"$work/base.part"
    mv "$work/base.part" "$base"
    rm -rf --one-file-system "$root" "$kernel"
}

add_trial() {
    local top=$work/top file
    rm -rf "$top"
    install -Dm755 "$binary" "$top/usr/bin/finch-arcade"
    # The program's libraries come too. The guest looks among its own first.
    install -Dm644 /dev/stdin "$top/etc/ld.so.conf.d/zz-trial.conf" <<<"/trial/lib"
    for file in $(ldd "$binary" | awk '$2 == "=>" { print $3 }'); do
        install -D "$file" "$top/trial/lib/${file##*/}"
    done
    for file in run udev/70-finch.rules packaging/{postinst,dependencies.sh}; do
        install -D "$here/../../$file" "$top/trial/$file"
    done
    install -m644 "$here"/*.py "$here/../tools/finch2_model.py" "$top/trial"
    [[ -z ${DEB:-} ]] || install -m644 "$DEB" "$top/trial/finch-arcade.deb"
    install -Dm644 /dev/stdin "$top/etc/systemd/system/trial.service" <<UNIT
[Unit]
Wants=basic.target systemd-logind.service systemd-user-sessions.service dbus.service
After=basic.target systemd-logind.service systemd-user-sessions.service dbus.service
SuccessAction=poweroff-immediate
FailureAction=poweroff-immediate
[Service]
ExecStartPre=/usr/sbin/ldconfig
ExecStart=/usr/bin/python3 -u /trial/$trials $*
StandardOutput=file:/dev/ttyS1
UNIT
    { cat "$base"; archive "$top"; } >"$work/initrd"
}

[[ -f $base ]] || build_guest
add_trial "$@"

# With -icount the guest's clock counts instructions, one a nanosecond, and skips idle time. So a
# busy host causes no timeouts, and times are those of a machine that runs 10^9 instructions a second.
timeout --foreground 1200 qemu-system-x86_64 -accel tcg -icount shift=0,sleep=off -smp 1 -m 1536 \
    -nic none -display none -monitor none -no-reboot \
    -serial "file:$work/console.log" -serial stdio -kernel "$work/vmlinuz" -initrd "$work/initrd" \
    -append 'console=ttyS0 panic=-1 mitigations=off cryptomgr.notests rdinit=/sbin/init systemd.unit=trial.service' \
    </dev/null | sed -u 's/\r$//' | tee "$work/results.txt"
grep -q '^All .* checks passed' "$work/results.txt"
