id: custom
title: Made Over
theme: { paper: "#ffffff" }
vars: { coins: 0, secret: 7 }
expose: [coins]
entries: [start.md#epilogue]
