strength-0 = Beginner
strength-1 = Easy
strength-2 = Medium
strength-3 = Hard

fate-win = Win
fate-draw = Draw
fate-loss = Loss
fate-unknown = Unknown
