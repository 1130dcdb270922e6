strength-0 = Principiante
strength-1 = Fácil
strength-2 = Intermedio
strength-3 = Difícil

fate-win = Gana
fate-draw = Empate
fate-loss = Pierde
fate-unknown = Sin resolver
